translations = i18n.gettext('acies', preset: 'glib', data_dirs: '.', args: '--add-comments=Translators')[0]
