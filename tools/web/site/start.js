// Starts the game, or says why it cannot. This is no module, since those do not load from file://.

(function () {
  /**
   * @param {string} heading
   * @param {string} cause
   */
  function fail(heading, cause) {
    var card = /** @type {HTMLElement} */ (document.getElementById("status"));
    card.children[0].textContent = heading;
    card.children[1].textContent = cause;
    card.hidden = false;
  }

  /** A failed import names only the first module, whichever was missing. */
  function missingFile() {
    var loads = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntriesByType("resource")
    );
    var failed = loads.find(function (load) {
      return load.responseStatus >= 400 && /\.(js|css)$/.test(load.name);
    });
    return failed && failed.name.split("/").pop() + " is missing from the game's folder.";
  }

  async function start() {
    if (location.protocol === "file:") {
      throw new Error(
        "A browser will not run the game from a file. In its folder, run\n" +
          "python3 -m http.server\nand open localhost:8000.",
      );
    }
    if (typeof WebAssembly !== "object") {
      throw new Error("This browser has no WebAssembly, or has it switched off.");
    }
    var page = await import("./main.js").catch(function (error) {
      throw new Error(missingFile() || "The page's code did not load: " + error.message);
    });
    if (missingFile()) throw new Error(missingFile());
    return page.start();
  }

  start().then(
    function (play) {
      play().catch(function (error) {
        fail("The game stopped", "Reload to go on from your last save. " + error.message);
      });
    },
    function (error) {
      fail("Cannot start", error.message);
    },
  );
})();
