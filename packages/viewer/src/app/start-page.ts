import { watchEffect } from "vue";
import { listenForUndo } from "../features/editing/keys";
import { keepHistories } from "../state/editing/reloading";
import { followLocation } from "../state/address/location";
import { useMaterial } from "../state/project/material";
import { useAppearance } from "../state/view/appearance";
import { listenForKeys } from "../features/transport/keys";
import { usePreferences } from "../state/view/preferences";
import { speak } from "./language/speak";
import { fetchTheRest } from "./fetch-the-rest";
import { tellOfPath } from "../state/drafts/offline-path";
import { offerToKeepGoing } from "../state/offers/keep-going";
import { recoverFromFailures } from "../state/offers/run-again";
import { offerCpp } from "../state/offers/run-as-cpp";
import { offerUndo } from "../state/offers/undo";
import { takeDropsAndPastes } from "../state/opening/intake";
import { rememberPlaces } from "../state/programs/places";

function followLanguageAndTitle(): void {
  const [preferences, material] = [usePreferences(), useMaterial()];
  watchEffect(() => {
    void speak(preferences.language);
    document.documentElement.lang = preferences.language === "zh" ? "zh-CN" : "en";
    document.title = `${preferences.inLanguage(material.title)} · mazestep`;
  });
}

/** Starts all that listens for as long as the page is open. The address comes first: it says what to open. */
export function startPage(): void {
  followLocation();
  followLanguageAndTitle();
  rememberPlaces();
  takeDropsAndPastes();
  listenForKeys();
  listenForUndo();
  recoverFromFailures();
  offerToKeepGoing();
  offerCpp();
  offerUndo();
  tellOfPath();
  void fetchTheRest();
  // The frames of a course page share one tab, and must not undo into each other.
  if (!useAppearance().isEmbedded) keepHistories();
}
