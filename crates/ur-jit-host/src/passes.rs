//! LLVM's pipelines, written as for `opt -passes`.

pub const INLINE: &str = "always-inline,globaldce";
pub const FLATTEN: &str = "function(sroa),always-inline,globaldce,function(sroa)";
pub const SPECIALISE: &str = "always-inline,globaldce,function(sroa,early-cse,simplifycfg,adce)";
pub const SIMPLIFY_ITEM: &str = "function(early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    loop-mssa(loop-instsimplify,loop-rotate,licm),loop(indvars,loop-deletion,loop-unroll-full),sroa,\
    gvn,memcpyopt,dse,instcombine<no-verify-fixpoint>,simplifycfg,adce)";
pub const SIMPLIFY_HOT_ITEM: &str = "function(correlated-propagation,\
    loop-mssa(licm,simple-loop-unswitch<nontrivial>),simplifycfg,loop(indvars,loop-deletion,loop-unroll-full),\
    sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,adce)";
pub const UNROLL_FULLY: &str = "function(loop(loop-unroll-full),sroa,gvn,\
    instcombine<no-verify-fixpoint>,simplifycfg,adce)";
pub const UNROLL: &str = "function(loop-unroll<no-partial;no-runtime;no-peeling>,\
    instcombine<no-verify-fixpoint>,early-cse,simplifycfg)";
pub const SIMPLIFY_MATHS: &str =
    "always-inline,globaldce,function(sroa,early-cse,instsimplify,simplifycfg)";
pub const SIMPLIFY_IDS: &str = "function(early-cse,instcombine<no-verify-fixpoint>)";
pub const SCALARISE: &str = "function(scalarizer,early-cse,adce)";
/// The form that `flow` and `shape` need.
pub const STRUCTURE: &str =
    "function(lower-switch,mergereturn,fix-irreducible,loop-simplify,lcssa)";
pub const SIMPLIFY_CHUNK: &str = "function(mem2reg,adce,early-cse,instsimplify,simplifycfg)";
pub const FINISH_LEAST: &str = "function(sroa),globaldce";
pub const FINISH: &str = "function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    sink,loop-mssa(licm),adce),globaldce";
pub const FINISH_HOT: &str = "function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    jump-threading,correlated-propagation,loop-mssa(licm,simple-loop-unswitch),\
    loop(indvars,loop-deletion,loop-unroll-full),sroa,gvn,correlated-propagation,\
    instcombine<no-verify-fixpoint>,simplifycfg,sink,loop-mssa(licm),dse,adce,infer-alignment),globaldce";

pub const VECTORISE_LOOPS: &str =
    "function(loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg)";
