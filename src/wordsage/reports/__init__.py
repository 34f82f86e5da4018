"""Results as JSON, HTML and charts."""
