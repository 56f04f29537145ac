import "../../report/html/browser/stepper.ts";
