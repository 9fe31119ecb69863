import { dictionary } from "../../../lib/i18n";

export const t = dictionary({
  en: {
    map: "Campaign map",
    space: "Space",
    bonus: "held whole · +{n} PX",
    table: "table {number}",
    stock: "stock {n} PX",
    unclaimed: "unclaimed",
    battle: "battle",
    armiesAt: "Armies: {place}",
    close: "Close",
  },
  fr: {
    map: "Carte de la campagne",
    space: "Espace",
    bonus: "planète tenue · +{n} PX",
    table: "table {number}",
    stock: "stock {n} PX",
    unclaimed: "libre",
    battle: "bataille",
    armiesAt: "Armées : {place}",
    close: "Fermer",
  },
});
