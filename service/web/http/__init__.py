"""What every handler uses: the request, routes, forms, errors, threads and the guard."""
