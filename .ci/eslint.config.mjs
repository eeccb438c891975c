const browser = "addEventListener Blob btoa clearTimeout crypto devicePixelRatio document " +
  "localStorage matchMedia Path2D performance scrollTo sessionStorage setTimeout TextEncoder URL window";
const rules = "array-callback-return consistent-return eqeqeq no-const-assign no-dupe-keys no-empty " +
  "no-eval no-multi-assign no-nested-ternary no-redeclare no-return-assign no-sequences no-shadow no-undef " +
  "no-unreachable no-unused-expressions no-unused-vars no-var prefer-const";
const oneValueALine = {
  selector: ":matches(VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init, " +
    "AssignmentExpression[left.type=ArrayPattern] > ArrayExpression.right)",
  message: "Give each value a line of its own.",
};

export default [{
  languageOptions: {
    ecmaVersion: 2020,
    sourceType: "script",
    globals: Object.fromEntries(browser.split(" ").map((name) => [name, "readonly"])),
  },
  rules: {
    ...Object.fromEntries(rules.split(" ").map((name) => [name, "error"])),
    "max-len": ["error", 120],
    "no-restricted-syntax": ["error", oneValueALine],
  },
}];
