// For tsc: what `run` puts beside driver.mjs.
export * from "../../assets/code/intercept.js";
