// Runs before each test file. A test's chance follows from the run's seed and the test's name, and from nothing else.
import { relative } from "node:path";
import { beforeEach, expect } from "vitest";
import { startChance } from "./chance.js";

const SEED = process.env.TEST_SEED || "1";
const file = relative(".", expect.getState().testPath).replaceAll("\\", "/");

startChance(`${SEED} ${file}`);

beforeEach(({ task, onTestFailed }) => {
  // Rows of a table may share a name, and a service.
  const namesakes = task.suite?.tasks ?? task.file.tasks;
  const number = namesakes.filter(({ name }) => name === task.name).indexOf(task);
  startChance(`${SEED} ${file} ${task.fullTestName} ${number}`);

  onTestFailed(() => {
    const command = task.file.projectName === "slow" ? "npm run test:slow" : "npm test";
    const pattern = task.name.replace(/[^\p{L}\d ,:-]/gu, ".");
    task.result.errors[0].message += `\nSeed ${SEED}. To repeat: TEST_SEED=${SEED} ${command} -- ${file} -t "${pattern}"`;
  });
});
