import { dataUrlOf } from "./data-url";

async function embedded(rule: CSSFontFaceRule): Promise<string> {
  const [, address] = /url\("([^"]+)"\)/.exec(rule.cssText) ?? [];
  if (address === undefined || address.startsWith("data:")) return rule.cssText;
  const response = await fetch(new URL(address, rule.parentStyleSheet?.href ?? location.href));
  return rule.cssText.replace(address, await dataUrlOf(await response.blob()));
}

/** The page's `@font-face` rules for the fonts that the picture uses, with the fonts in them. */
export async function embeddedFonts(picture: SVGSVGElement): Promise<string> {
  const texts = [...picture.querySelectorAll("text, tspan")];
  const families = [...new Set(texts.map((text) => getComputedStyle(text).fontFamily))].join();
  // Another origin's stylesheet, such as an extension's, may not be read.
  const rules = [...document.styleSheets]
    .filter(({ href }) => href === null || new URL(href).origin === location.origin)
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => families.includes(rule.style.getPropertyValue("font-family")));
  // The network may have gone since the page was loaded. The viewer's own fonts then serve.
  const faces = await Promise.all(rules.map((rule) => embedded(rule).catch(() => "")));
  return faces.join("\n");
}
