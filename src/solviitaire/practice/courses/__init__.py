"""What each game offers to practise."""
