// hidden.test.js calls chrome.tabs from here, since only an extension can have a tab discarded.
