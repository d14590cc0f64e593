"""What is open, what is selected and what is heard."""
