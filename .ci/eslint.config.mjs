const browser = "addEventListener Blob btoa clearTimeout crypto devicePixelRatio document " +
  "localStorage matchMedia Path2D performance scrollTo sessionStorage setTimeout TextEncoder URL window";
const rules = "array-callback-return consistent-return eqeqeq no-const-assign no-dupe-keys no-empty " +
  "no-eval no-redeclare no-shadow no-undef no-unreachable no-unused-vars no-var prefer-const";

export default [{
  languageOptions: {
    ecmaVersion: 2020,
    sourceType: "script",
    globals: Object.fromEntries(browser.split(" ").map((name) => [name, "readonly"])),
  },
  rules: { ...Object.fromEntries(rules.split(" ").map((name) => [name, "error"])), "max-len": ["error", 120] },
}];
