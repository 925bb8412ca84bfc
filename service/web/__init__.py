"""The pages and the API of `slovo serve`: Datasette with our plugin."""
