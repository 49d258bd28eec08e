omm_format: 1

title: Shared code

sources:
  - viewer/page/data.js
  - viewer/page/facts.js
  - viewer/page/find.js
  - viewer/page/route.js
  - viewer/page/types.d.ts

uses:
  - dom-and-places

written:
  sources by outline:
    - cdxtpgyp
    - rohslomz
    - nwmdadtu
    - eyihpyxc
    - lxqjnfek
  title by outline:
    - bxzjldhp
  uses by outline:
    - ptltbqzb
