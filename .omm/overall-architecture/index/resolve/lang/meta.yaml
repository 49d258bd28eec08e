omm_format: 1

title: Lang

sources:
  - internal/lang/

written:
  description by outline:
    - jeelchqh
  diagram by outline:
    - ifidpjkq
    - uxiquzbe
    - sxtujrjq
    - toifjkmf
    - cijetaga
    - agpuxbgm
    - bxtbzeov
    - aavzyqjo
    - jdvfmdto
    - ffpkdlcv
    - ddpqerva
    - rhvohwjy
    - bbztmzjf
    - adfeoero
    - wmoaizgo
    - qwmnjzbn
    - ydcsxshu
    - docuewkx
    - rssmsjah
    - sjfzfncc
    - lhqomzbl
    - kdtrzjzw
    - toclwxot
    - sspviupp
    - ibhbfdpz
    - ippskmjt
    - slelyddx
    - rstukmly
  sources by outline:
    - nnkggpxt
  title by outline:
    - dtenejmm
  uses by outline:
    - adfeoero
