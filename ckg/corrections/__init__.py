"""Users' corrections of who is who, and of the spellings of organizations and venues."""
