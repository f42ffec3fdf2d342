/** Times, dates and games as the page names them. */

/** @import { Deal } from "./game.js" */

/** @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const lead = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${lead}:${twoDigits(whole % 60)}`;
}

/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @param {Date} date */
export function dayName(date) {
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}

/**
 * The first release wrote "1 park a line" for "1 park".
 * @param {Deal} deal
 */
export function titleOf({ title }) {
  return title.replace(/(\d)x(\d)/, "$1×$2").replace(/ a line$/, "");
}

/**
 * Such as "Daily, 3 May" and "Hard".
 * @param {Deal} deal
 */
export function tagsOf({ date, difficulty }) {
  // With a time and no zone, a date is read as local.
  const daily = date ? [`Daily, ${dayName(new Date(`${date}T12:00`))}`] : [];
  return difficulty ? [...daily, capitalised(difficulty)] : daily;
}

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** @param {number} number */
function twoDigits(number) {
  return `${number}`.padStart(2, "0");
}
