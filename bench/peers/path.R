# The 50-point path on a correlation matrix. Arguments: its file, "glassoFast" or "huge", and how many runs to time.
arguments <- commandArgs(TRUE)
S <- unname(as.matrix(read.csv(arguments[1])))
offDiagonal <- 1 - diag(nrow(S))
lambdas <- max(abs(S * offDiagonal)) * 0.01^(0:49 / 49)
# huge always penalises the diagonal.
penalised <- if (arguments[2] == "huge") offDiagonal + diag(nrow(S)) else offDiagonal

solvers <- list(
  huge = function() huge::huge(S, lambda = lambdas, method = "glasso", verbose = FALSE)$icov,
  glassoFast = function() {
    fit <- NULL
    lapply(lambdas, function(lambda) {
      start <- if (is.null(fit)) "cold" else "warm"
      fit <<- glassoFast::glassoFast(S, lambda * penalised, start = start, w.init = fit$w, wi.init = fit$wi)
      fit$wi
    })
  }
)
invisible(loadNamespace(arguments[2]))
seconds <- c()
for (run in seq_len(as.integer(arguments[3]))) seconds[run] <- system.time(fits <- solvers[[arguments[2]]]())[["elapsed"]]

violation <- max(mapply(function(theta, lambda) {
  theta <- as.matrix(theta)
  gradient <- S - solve(theta)
  max(ifelse(theta != 0, abs(gradient + lambda * penalised * sign(theta)), abs(gradient) - lambda * penalised))
}, fits, lambdas))
cat(sprintf('{"seconds": %g, "violation": %g}\n', median(seconds), violation))
