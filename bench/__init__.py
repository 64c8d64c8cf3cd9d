"""The benchmark. Run it with `python3 dev.py bench`."""
