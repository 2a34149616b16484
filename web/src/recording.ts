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
    // The old recording goes first, so that a failed write cannot bring back a finished round.
    sessionStorage.removeItem(nameOf(visit));
    if (recording !== undefined) sessionStorage.setItem(nameOf(visit), recording);
  } catch {
    // A reload then opens the link.
  }
}

function nameOf(visit: string): string {
  return `dungeon/${BUILD}/${visit}`;
}
