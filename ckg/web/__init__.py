"""Social networks from web search results: ties, namesakes, new names, and the searches themselves."""
