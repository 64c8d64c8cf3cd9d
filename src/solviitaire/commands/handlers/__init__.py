"""What each command does, in a file for each subject."""
