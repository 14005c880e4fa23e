"""Makes the HTML and the other files that the site serves."""
