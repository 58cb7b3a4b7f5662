/** What the linters hold the page to. `room-page-too-old` tells players the same. */
export const OLDEST_BROWSERS = ["ios_saf >= 12", "safari >= 12", "chrome >= 64", "firefox >= 78"];
