extends: common/arena.yaml
id: arena-meadow
rank: 300
title: { en: "Capture the flag: the meadow", fr: "La prise du drapeau : la prairie" }
summary:
  en: The camp’s great game, turn by turn, on open ground. Play a friend or a bot, under rules drawn for the match.
  fr: Le grand jeu du camp, au tour par tour, en terrain découvert. Affrontez un ami ou un robot, avec des règles tirées au sort.

# . grass   w wood   ^ hill   ~ pond   o post   R B the bases
map:
  - "..w...o..ww.."
  - "..o.......w.."
  - ".....w.^...o."
  - "...~........."
  - "R..~..o..~..B"
  - ".........~..."
  - ".o...^.w....."
  - "..w.......o.."
  - "..ww..o...w.."
