"""Every statement that ckg runs, one a file."""
