suites += {'name': 'render/map/painter', 'dependencies': render_dep, 'sources': files('sample-battle.c')}
suites += {
  'name': 'render/sheets/sheets',
  'dependencies': [render_dep, poppler_dep],
  'sources': files('printout.c', 'sample-battle.c'),
}

suites += {
  'name': 'render/sheets/aces',
  'dependencies': [render_dep, poppler_dep],
  'sources': files('printout.c'),
}

foreach name : ['print/examples', 'print/pack', 'print/secrets', 'sheets/play', 'sheets/true-size']
  suites += {
    'name': 'render/' + name,
    'dependencies': [render_dep, poppler_dep],
    'sources': files('printout.c', 'sample-battle.c'),
  }
endforeach
