"""What only bots and learners need."""
