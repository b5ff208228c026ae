"""The methods of Graph, one module for each capability."""
