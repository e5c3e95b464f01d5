// Prints what Khronos's validator finds in the files given, and fails on any error or warning.
const fs = require("fs");
const path = require("path");
const validator = require("gltf-validator");

async function main() {
  const files = process.argv.slice(2);
  let faults = 0;
  for (const file of files) {
    const { issues } = await validator.validateBytes(fs.readFileSync(file), {
      externalResourceFunction: (uri) =>
        fs.promises.readFile(path.join(path.dirname(file), decodeURIComponent(uri))),
    });
    faults += issues.numErrors + issues.numWarnings;
    for (const issue of issues.messages.filter((message) => message.severity <= 1))
      console.log(`${file}: ${issue.code} at ${issue.pointer}: ${issue.message}`);
  }
  console.log(`glTF validator ${validator.version()}: ${faults} errors and warnings in ${files.length} files`);
  process.exitCode = faults > 0 ? 1 : 0;
}

main();
