suites += {'name': 'model/battle'}
suites += {'name': 'model/geometry'}
suites += {'name': 'model/hexes'}
suites += {'name': 'model/history'}
