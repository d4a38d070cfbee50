# Writes r.json: a simulated table and what R's packages make of it. Run from this folder: Rscript make.R
suppressMessages(library(qgraph))
set.seed(11)
n <- 240
d <- 8
theta <- diag(d)
for (i in 1:(d - 1)) theta[i, i + 1] <- theta[i + 1, i] <- c(-0.42, 0.35)[i %% 2 + 1]
z <- scale(matrix(rnorm(n * d), n) %*% chol(solve(theta)))
cuts <- list(0.4, c(-1, 0, 0.8), c(-1.3, -0.5, 0.2, 1.1), c(-0.2, 1.2))
x <- data.frame(sapply(1:4, function(j) findInterval(z[, j], cuts[[j]])), round(z[, 5:8], 3))
names(x) <- letters[1:d]
holed <- x[1:4]
holed[matrix(runif(n * 4) < 0.15, n)] <- NA

S <- suppressMessages(cor_auto(x))
network <- suppressWarnings(EBICglasso(S, n))
centrality <- centrality_auto(network)$node.centrality
covariance <- cov(x)
lasso <- function(diagonal) glasso::glasso(covariance, 0.08, penalize.diagonal = diagonal, thr = 1e-12)$wi
twoStep <- function(table) unclass(lavaan::lavCor(table, ordered = names(table), missing = "pairwise"))
emptyCell <- data.frame(a = rep(c(0, 0, 1), c(30, 12, 9)), b = rep(c(0, 1, 1), c(30, 12, 9)))
points <- c(-37, -20, -8.3, -7.9, -3.2, -1, -0.01, 0.6, 4)
shares <- c(1e-300, 1e-20, 1e-6, 0.025, 0.4999, 0.75, 0.999999)
corners <- expand.grid(h = c(-5, -1.2, 0, 0.7, 3.5), k = c(-2.5, 0, 0.7001, 4), rho = c(-0.9999, -0.93, -0.3, 0, 0.6, 0.93, 0.9999))
ps <- c(0.01, 0.04, 0.03, 0.005, 0.8, 0.04)

writeLines(jsonlite::toJSON(digits = I(15), auto_unbox = TRUE, dataframe = "columns", na = "null", list(
  source = paste(R.version.string, paste(sapply(c("lavaan", "qgraph", "glasso", "pbivnorm"), function(p) paste(p, packageVersion(p))), collapse = ", "), sep = "; "),
  table = x, holed = holed, holedPolychoric = unname(twoStep(holed)), emptyCell = suppressWarnings(twoStep(emptyCell))[1, 2],
  corAuto = unname(S), spearman = unname(cor(x, method = "spearman")), covariance = unname(covariance),
  ebicGlasso = unname(network), centrality = as.list(centrality),
  lasso = lasso(FALSE), lassoWithDiagonal = lasso(TRUE),
  normal = list(points = points, cdf = pnorm(points), shares = shares, quantiles = qnorm(shares)),
  bivariate = c(as.list(corners), list(cdf = with(corners, pbivnorm::pbivnorm(h, k, rho)))),
  adjusted = list(p = ps, holm = p.adjust(ps, "holm"), fdr = p.adjust(ps, "BH")),
  quantiles = list(values = sort(x$e[1:50]), at = c(0.01, 0.025, 0.5, 0.975), type6 = unname(quantile(x$e[1:50], c(0.01, 0.025, 0.5, 0.975), type = 6)))
)), "r.json")
