"""Reading users' files as text, sheets or JSON, and writing results, whatever they are about."""
