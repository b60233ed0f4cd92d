extends: common/arena.yaml
id: arena-woods
rank: 302
title: { en: "Capture the flag: the woods", fr: "La prise du drapeau : les bois" }
summary:
  en: Narrow paths between thickets, where a rival is seen only from the next cell. Scout, or walk into an ambush.
  fr: Des sentiers entre les fourrés, où un rival ne se voit que de la case voisine. Explorez, ou gare aux embuscades.

map:
  - "ww..o..w..o"
  - "w..ww....w."
  - ".o..w.^w..."
  - "..w......w."
  - "R..w.o.w..B"
  - ".w......w.."
  - "...w^.w..o."
  - ".w....ww..w"
  - "o..w..o..ww"
