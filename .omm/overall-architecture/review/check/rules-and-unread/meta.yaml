omm_format: 1

title: Rules and unread

sources:
  - check/

uses:
  - check-and-formats
  - outside-and-config
  - paths-and-arrows

written:
  sources by outline:
    - ngpxvtyv
  title by outline:
    - fmjpxtgg
  uses by outline:
    - uvnoyblw
    - lwbzxhvh
    - uajmsdci
