suites += {'name': 'rules/army/army'}
suites += {'name': 'rules/lists/lists'}
suites += {'name': 'rules/charts/charts'}
suites += {'name': 'rules/army/building'}
suites += {'name': 'rules/solver/complete'}
suites += {'name': 'rules/solver/jobs'}
suites += {'name': 'rules/lists/growth'}
suites += {'name': 'rules/advice/advice'}
