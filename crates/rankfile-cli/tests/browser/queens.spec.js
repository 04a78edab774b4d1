import { expect, test } from "./studio.js";

test("a board shows fx, unsafe squares and their attackers", async ({ studio, page }) => {
  await studio.open("queens?size=8");
  await expect(studio.square(0, 0)).toHaveAccessibleName(/fx 42/);
  await studio.square(0, 0).click();
  await expect(studio.square(1, 5)).toHaveAccessibleName(/fx 26/);
  await expect(studio.squares("attacked")).toHaveCount(21);
  await studio.square(4, 4).hover();
  await expect(
    page.getByText("(4,4) is not safe: it is attacked from (0,0) along the diagonal."),
  ).toBeVisible();
  await studio.square(4, 4).click();
  await expect(studio.squares("at fault")).toHaveCount(2);
  await studio.choose("Rooks");
  await expect(studio.status).toContainText("2 of 8 rooks. None attacks another.");
  expect(await studio.saved("Save the board as SVG")).toContain("<svg");
});

test("the keyboard places and blocks, and reload and Back keep up", async ({ studio, page }) => {
  await studio.open("queens?size=4&matrix=1");
  await page.getByRole("button", { name: "Dark theme" }).focus();
  await studio.type("Tab", "ArrowRight", "Space", "ArrowDown", "End", "b");
  await expect(studio.square(1, 3)).toHaveAccessibleName(/blocked/);
  await page.reload();
  const matrix = page.getByRole("group", { name: "The board in 0 and 1" });
  await expect(matrix).toHaveText("0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
  await studio.press("Can this be finished?");
  await expect(studio.status).toContainText("No, it cannot be finished.");
  await page.goBack();
  await expect(studio.squares("blocked")).toHaveCount(0);
  await studio.press("Can this be finished?");
  await expect(studio.status).toContainText("Yes, it can be finished.");
  await studio.press("Hint");
  await expect(studio.square(1, 3)).toHaveAccessibleName(/suggested/);
});

test("completions are counted exactly, and walked through", async ({ studio, page }) => {
  await studio.open("queens?placed=0,0");
  await studio.press("Count completions");
  await expect(studio.status).toContainText("4 completions.");
  for (const number of [1, 2, 3, 4]) {
    await studio.press("Next solution");
    await expect(studio.status).toContainText(`Solution ${number} of 4.`);
  }
  await expect(studio.squares("queen")).toHaveCount(8);
  await expect(page.getByRole("button", { name: "Next solution" })).toBeDisabled();
  await studio.open("queens?game=rooks&size=21");
  await studio.press("Count completions");
  await expect(studio.status).toContainText("51,090,942,171,709,440,000 completions.");
});

test("a hint is shown on the user's board, not on a solution", async ({ studio }) => {
  await studio.open("queens?size=4&placed=0,1&solution=1");
  await studio.press("Hint");
  await expect(studio.status).toContainText("Try a queen on (1,3).");
  await expect(studio.squares("queen")).toHaveCount(1);
});
