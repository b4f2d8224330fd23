import colours from "../../picture/colours.css";
import aside from "./aside.css";
import controls from "./controls.css";
import diagram from "./diagram.css";
import findings from "./findings.css";
import fit from "./fit.css";
import formula from "./formula.css";
import layout from "./layout.css";
import panels from "./panels.css";
import question from "./question.css";
import realCode from "./real-code.css";
import staging from "./staging.css";
import theme from "./theme.css";

/** Later sheets overrule earlier ones. */
export const STYLES: string = [
  colours,
  theme,
  layout,
  controls,
  staging,
  question,
  aside,
  panels,
  realCode,
  formula,
  findings,
  diagram,
  fit,
].join("");
