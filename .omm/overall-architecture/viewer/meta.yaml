omm_format: 2

written_from:
  - "viewer/html.go#HTML e29adedf"
  - "viewer/views.go#presenter.view cb97619e"

written:
  description by agent:
    - lfrovxwj
