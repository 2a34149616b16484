/** Where a tab keeps the recording of its visit, which brings every screen back after a reload. */

/** Set by bundle.js. Another build of the game might play the same recording differently. */
declare const BUILD: string;

export function loadTheRecording(visit: string): string {
  try {
    return sessionStorage.getItem(nameOf(visit)) ?? "";
  } catch {
    return "";
  }
}

export function keepTheRecording(visit: string, recording: string | undefined): void {
  try {
    // If the new one cannot be kept, an old one must not bring back a round that is over.
    sessionStorage.removeItem(nameOf(visit));
    if (recording !== undefined) sessionStorage.setItem(nameOf(visit), recording);
  } catch {
    // A reload then opens the link.
  }
}

function nameOf(visit: string): string {
  return `dungeon/${BUILD}/${visit}`;
}
