"""Groups of people, venues, terms or posts, found from what links them."""
