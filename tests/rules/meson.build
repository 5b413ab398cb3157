suites += {'name': 'rules/army'}
suites += {'name': 'rules/lists'}
suites += {'name': 'rules/charts'}
suites += {'name': 'rules/building'}
suites += {'name': 'rules/complete'}
suites += {'name': 'rules/growth'}
