"""The modules that build.py joins into executables. Not a library."""
