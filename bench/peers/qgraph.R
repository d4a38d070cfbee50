# File to selected graph with qgraph's defaults. Arguments: the table, and the resamples to time afterwards.
suppressMessages(library(qgraph))
arguments <- commandArgs(TRUE)
x <- read.csv(arguments[1])
estimate <- function(x) suppressWarnings(suppressMessages({
  correlating <- system.time(S <- cor_auto(x, forcePD = TRUE))[["elapsed"]]
  fitting <- system.time(network <- EBICglasso(S, nrow(x)))[["elapsed"]]
  list(correlating = correlating, fitting = fitting, correlation = unname(S), network = unname(network))
}))
result <- estimate(x)
set.seed(1)
result$resamples <- I(vapply(seq_len(as.integer(arguments[2])), function(replicate) {
  with(estimate(x[sample(nrow(x), replace = TRUE), ]), correlating + fitting)
}, 0))
message("peak kB ", gsub("\\D", "", grep("VmHWM", readLines("/proc/self/status"), value = TRUE)))
cat(jsonlite::toJSON(result, digits = 9, auto_unbox = TRUE), "\n")
