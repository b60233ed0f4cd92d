extends: ../../../vignettes/content/shared-meal.yaml

# French regulated prices of February 2026, in cents a kWh, without the standing charge. Off-peak is 22:00 to 06:00.
tariffs:
  flat:
    name: { en: Flat rate, fr: Tarif de base }
    hint: { en: One price at every hour., fr: Un seul prix à toute heure. }
    prices: { peak: 19.40, offPeak: 19.40 }
  off-peak:
    name: { en: Off-peak, fr: Heures creuses }
    hint: { en: A little cheaper from 22:00 to 06:00., fr: Un peu moins cher de 22 h à 6 h. }
    prices: { peak: 20.65, offPeak: 15.79 }
  tempo:
    name: Tempo
    hint:
      {
        en: "Cheap, but for the peak hours of 22 red days in winter.",
        fr: "Bon marché, sauf aux heures pleines des 22 jours rouges d’hiver.",
      }
    prices:
      blue: { peak: 16.12, offPeak: 13.25 }
      white: { peak: 18.71, offPeak: 14.99 }
      red: { peak: 70.60, offPeak: 15.75 }
