// Turns what a reader typed into the words that the book would use.

const MOST = 12; // enough of a pasted message to find its section

const FILLER = new Set(
  `a about am an and are as at be between but by can cant could did do does doesnt dont explain for from get has have how i
  if in into is it its me my of on or should so than that the their there this to use using versus vs was
  we what whats when where which why will with would you your`.split(/\s+/),
);

// Each name on the right is searched for as the one on the left.
const NAMES = {
  "r²": "r2|r\\^2|r[ -]?squared?|coefficient of determination|r2_score",
  "true positive rate": "tpr|hit rate",
  "false positive rate": "fpr|fall-?out",
  "false negative": "fnr|fn",
  "false positive": "fp",
  "true positive": "tp",
  "true negative": "tn",
  "negative predictive value": "npv",
  specificity: "tnr",
  "one hot": "onehot(?:encod(?:er|ing))?|dummy variables?|get_dummies",
  imputation: "missing (?:values?|data)",
  hyperparameter: "hyper[ -]parameters?",
  "f beta": "fbeta(?:_score)?",
  auc: "auroc|roc[ _-]auc(?:_score)?|c[ -]statistic",
  "precision recall": "pr|auprc|prc",
  f1: "f[ -](?:score|measure)|f1_score",
  "type i": "type[ -]?(?:1|one)",
  "type ii": "type[ -]?(?:2|two)",
  threshold: "cut[ -]?offs?|operating point",
  imbalanced: "unbalanced|skewed classes",
  "log loss": "(?:binary )?cross[ -]?entropy|logloss",
  "cross validation": "cv|crossvalidation",
  "leave one out": "loocv|loo",
  "confidence interval": "error bars?|margin of error|ci",
  "rolling origin": "walk[ -]?forward(?: validation)?|(?:expanding|sliding) window",
  mape: "mean absolute percentage error",
  "rows go together": "group ?k[ -]?fold|grouped (?:folds|data)|clustered (?:rows|data)",
  "model better": "compar(?:e|ing) (?:two |2 )?models|model comparison",
  "least squares": "ols",
  "logistic curve": "sigmoid",
  "log odds": "logits?",
  "reliability chart": "reliability (?:diagram|plot)",
  baseline: "dummy ?(?:classifier|regressor|model)|null model",
  "many rows": "sample size",
  "scikit learn": "sklearn",
  regularisation: "regularization",
  neighbours: "neighbors|knn",
};
const RENAMINGS = Object.entries(NAMES).map(([name, others]) => [
  new RegExp(`(?<![\\p{L}\\p{N}_])(?:${others})(?![\\p{L}\\p{N}_])`, "gu"),
  name,
]);

export function termsOf(query) {
  const renamed = RENAMINGS.reduce((text, [others, name]) => text.replace(others, name), query.toLowerCase());
  const words = renamed
    .replace(/['’]s\b|(?<=\d)[.,](?=\d)|['’]/g, "") // as Pagefind indexes 94.32
    .replace(/(?<=\d) ?per ?cent\b/g, "")
    .match(/[\p{L}\p{N}_]+/gu) ?? [];
  words.push(...words.flatMap((word) => word.split("_")).filter(Boolean)); // mean_squared_error is a phrase too
  const telling = words.filter((word, at) => !FILLER.has(word) || (word === "i" && words[at - 1] === "type"));
  return [...new Set(telling.length ? telling : words)].slice(0, MOST);
}
