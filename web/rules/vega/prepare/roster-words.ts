import { dictionary } from "../../../lib/i18n";

export const rosterWords = dictionary({
  en: {
    row: "Row {row}:",
    workbook: "This is a workbook. Save its sheet as CSV, or copy its cells and paste them here.",
    not_text: "This file is not text. Save it as CSV in UTF-8.",
    too_long: "This list is too long for a campaign.",
    no_header: "No row has the headings Player, Army, Alliance and Points.",
    no_rows: "There is no army under the headings.",
    missing_column: "no column is headed “{column}”.",
    two_columns: "two columns could be “{column}”. Rename one.",
    unclosed_quote: "a quotation mark opens a cell and does not close it.",
    extra_cells: "it has more cells than there are headings. Is there a comma inside one?",
    empty_cell: "the cell under “{column}” is empty.",
    long_cell: "the cell under “{column}” is too long.",
    bad_points: "the points “{value}” are not a whole number, in digits, up to a million.",
    ambiguous_points:
      "in “{value}” the mark may be for thousands or for decimals. Write digits alone.",
    repeated_row: "row {value} has the same player and army.",
    too_many_alliances: "“{value}” is one alliance too many.",
  },
  fr: {
    row: "Ligne {row} :",
    workbook:
      "Ce fichier est un classeur. Enregistrez sa feuille au format CSV, ou copiez ses cellules et collez-les ici.",
    not_text: "Ce fichier n’est pas du texte. Enregistrez-le au format CSV UTF-8.",
    too_long: "Cette liste est trop longue pour une campagne.",
    no_header: "Aucune ligne ne porte les en-têtes Joueur, Armée, Alliance et Points.",
    no_rows: "Il n’y a aucune armée sous les en-têtes.",
    missing_column: "aucune colonne ne s’intitule « {column} ».",
    two_columns: "deux colonnes pourraient être « {column} ». Renommez-en une.",
    unclosed_quote: "un guillemet ouvre une cellule sans la refermer.",
    extra_cells:
      "elle a plus de cellules que d’en-têtes. L’une d’elles contient-elle une virgule ?",
    empty_cell: "la cellule « {column} » est vide.",
    long_cell: "la cellule « {column} » est trop longue.",
    bad_points:
      "les points « {value} » ne sont pas un nombre entier, en chiffres, d’un million au plus.",
    ambiguous_points:
      "dans « {value} », le signe peut séparer des milliers ou des décimales. N’écrivez que les chiffres.",
    repeated_row: "la ligne {value} a le même joueur et la même armée.",
    too_many_alliances: "« {value} » est une alliance de trop.",
  },
});
