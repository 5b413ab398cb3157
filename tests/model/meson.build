suites += {'name': 'model/battle'}
suites += {'name': 'model/geometry'}
suites += {'name': 'model/history'}
