"""What finished games leave behind: stats, ratings, replays and exports."""
