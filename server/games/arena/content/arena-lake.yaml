extends: common/arena.yaml
id: arena-lake
rank: 301
title: { en: "Capture the flag: the lake", fr: "La prise du drapeau : le lac" }
summary:
  en: Two shores and one ford. Long throws reach across the water, and nobody can guard every way round.
  fr: Deux rives et un gué. Les longs lancers passent au-dessus de l’eau, et nul ne peut garder tous les passages.

map:
  - "w...o....o..w"
  - ".R....^......"
  - "....~~~~.w..."
  - "..w.~~~~...o."
  - "......o......"
  - ".o...~~~~.w.."
  - "...w.~~~~...."
  - "......^....B."
  - "w..o....o...w"
